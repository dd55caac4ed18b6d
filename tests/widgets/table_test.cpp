#include "engine/base/sorting.h"
#include "tests/support/support.h"
#include "widgets/common/table.h"
#include "widgets/kernel/source/problems_view.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <thread>

namespace {

using namespace heddle;
using namespace heddle::widgets;

std::vector<int> rowsShownBy(const TableModel& model) {
    std::vector<int> rows;
    rows.reserve(model.rowCount());
    for (int place = 0; place < model.rowCount(); ++place)
        rows.push_back(model.givenRow(place));
    return rows;
}

class TableTest : public QObject {
    Q_OBJECT

private slots:

    void errorsAndTheirNotesComeBeforeWarnings() {
        using Severity = Diagnostic::Severity;
        ProblemsView view;
        view.showProblems({{Severity::Warning, QStringLiteral("a")},
                           {Severity::Note, QStringLiteral("b")},
                           {Severity::Error, QStringLiteral("c")},
                           {Severity::Note, QStringLiteral("d")}});
        QString order;
        for (int place = 0; place < view.model()->rowCount(); ++place)
            order += view.model()->index(place, 2).data().toString();
        QCOMPARE(order, QStringLiteral("cdab"));
    }

    void aLongTableIsArrangedBetweenEventsAsAStableSortWould() {
        std::mt19937 random(1);
        std::vector<int> values(5000);
        std::ranges::generate(values, [&] { return static_cast<int>(random() % 500); });
        TableModel model(nullptr);
        const QAbstractItemModelTester tester(&model);
        model.reset({{}}, static_cast<int>(values.size()), [&](int row, int) {
            if (row % 1000 == 999)
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
            return Cell{QString::number(values[row])};
        });
        const QSignalSpy progress(&model, &TableModel::arranging);
        for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
            const std::vector<int> before = rowsShownBy(model);
            model.sort(0, order);
            model.setFilter("1");
            QCOMPARE(rowsShownBy(model), before);
            QTRY_COMPARE(progress.back().front().toInt(), 100);

            std::vector<int> expected;
            for (int row = 0; row < std::ssize(values); ++row)
                if (contains(std::to_string(values[row]), "1"))
                    expected.push_back(row);
            stableSort(expected, std::less(),
                       [&](int row) { return order == Qt::AscendingOrder ? values[row] : -values[row]; });
            QCOMPARE(rowsShownBy(model), expected);
        }
    }

    void newRowsEndTheArrangingOfTheOld() {
        TableModel model(nullptr);
        model.reset({{}}, 10000000, [](int row, int) { return Cell{QString::number(row)}; });
        model.sort(0, Qt::DescendingOrder);
        model.reset({{}}, 3, [](int row, int) { return Cell{std::array{"b", "C", "a"}.at(row)}; });
        QTest::qWait(1);
        QCOMPARE(rowsShownBy(model), (std::vector{1, 0, 2}));
    }

    void aColumnThatWrapsMakesRoomForItsText() {
        Table table("");
        table.showRows({{.wraps = true}}, {{{"short"}}, {{QString("many words ").repeated(20)}}}, {0});
        table.resize(300, 400);
        table.show();
        QTRY_VERIFY(table.rowHeight(1) > 3 * table.rowHeight(0));
    }
};

HEDDLE_SUITE(TableTest);

} // namespace

#include "table_test.moc"
