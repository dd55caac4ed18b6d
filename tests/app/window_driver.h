#pragma once

#include "app/window/kernel/result_pages.h"
#include "app/window/main_window.h"
#include "tests/support/support.h"
#include "widgets/common/banner.h"
#include "widgets/common/table.h"
#include "widgets/kernel/source/source_editor.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>

namespace heddle::test {

using window::MainWindow;
using window::SourcePane;

/// The real window, driven by keys and clicks.
class Driver {
public:
    Driver() {
        m_window.show();
        if (!QTest::qWaitForWindowActive(&m_window))
            fail("the window did not appear");
        for (const widgets::Table* table : m_window.findChildren<widgets::Table*>())
            new QAbstractItemModelTester(table->model(), &m_window);
        // A question that no test answers would otherwise wait for ever.
        QObject::connect(&m_watchdog, &QTimer::timeout, [this] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); box && !m_isAnswering) {
                QTest::qFail(qPrintable("An unexpected question: " + box->text()), __FILE__, __LINE__);
                box->reject();
            }
        });
        m_watchdog.start(500);
    }

    MainWindow& window() { return m_window; }

    SourcePane& pane() const { return *m_window.files().front(); }

    widgets::SourceEditor& editor() const { return pane().editor(); }

    template <typename Widget> Widget& find(const QString& name) {
        if (auto* found = m_window.findChild<Widget*>(name))
            return *found;
        fail("the window has no {}", name.toStdString());
    }

    static void waitFor(const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, 120000))
            fail("the window did not get there");
    }

    void settle() {
        waitFor([this] { return m_window.isIdle(); });
    }

    void open(const Path& path) {
        m_window.opener().open(path);
        settle();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        m_window.activateWindow();
        waitFor([this] { return m_window.isActiveWindow(); });
        QTest::keyClick(m_window.focusWidget(), key, modifiers);
        QCoreApplication::processEvents(); // Some actions are queued.
        settle();
    }

    /// Finds `text` through the find bar, and types over it.
    void retype(const QString& text, const QString& replacement) {
        editor().setFocus();
        press(Qt::Key_Home, Qt::ControlModifier);
        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(m_window.focusWidget(), text);
        press(Qt::Key_Escape);
        QTest::keyClicks(m_window.focusWidget(), replacement);
        settle();
    }

    void fill(const QString& field, const QString& text) {
        auto& input = find<QLineEdit>(field);
        input.setFocus();
        input.selectAll();
        QTest::keyClicks(&input, text);
        settle();
    }

    void choose(const QString& box, const QString& text) {
        auto& combo = find<QComboBox>(box);
        // A target is followed by its product.
        combo.setCurrentIndex(std::max(combo.findText(text), combo.findText(text + " (", Qt::MatchStartsWith)));
        emit combo.activated(combo.currentIndex());
        emit combo.textActivated(text);
        settle();
    }

    void clickRow(const QString& view, int row) {
        const auto& items = find<QAbstractItemView>(view);
        QTest::mouseClick(items.viewport(), Qt::LeftButton, {},
                          items.visualRect(items.model()->index(row, 0)).center());
        settle();
    }

    QAbstractButton& button(const QString& text) {
        for (QAbstractButton* each : m_window.findChildren<QAbstractButton*>())
            if (each->text() == text && each->isVisible())
                return *each;
        fail("the window shows no button {}", text.toStdString());
    }

    void click(const QString& text) {
        QTest::mouseClick(&button(text), Qt::LeftButton);
        settle();
    }

    /// Does `action`, and answers the dialog that it opens.
    template <typename Dialog>
    void answering(const std::function<void(Dialog&)>& answer, const std::function<void()>& action) {
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                poll.stop();
                answer(*dialog);
            }
        });
        poll.start(10);
        const QScopedValueRollback expected(m_isAnswering, true);
        action();
        settle();
    }

    void withFile(const Path& path, const char* action) {
        answering<QFileDialog>(
            [&](QFileDialog& dialog) {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(path));
                static_cast<QDialog&>(dialog).accept();
            },
            [&] { find<QAction>(action).trigger(); });
    }

    /// A table as lines of cells between bars.
    std::string table(const QString& name) {
        const QAbstractItemModel& model = *find<QAbstractItemView>(name).model();
        QString text;
        for (int row = 0; row < std::min(model.rowCount(), 200); ++row) {
            for (int column = 0; column < model.columnCount(); ++column)
                text += model.index(row, column).data().toString() + u'|';
            text += u'\n';
        }
        return text.toStdString();
    }

    std::string banner(const QString& name) { return find<widgets::Banner>(name).text().toStdString(); }

    /// The title of the page in front, or of its part.
    std::string section() {
        const auto& pages = find<window::ResultPages>("resultPages");
        return pages.sections().at(pages.sectionNumber()).title.toStdString();
    }

    /// The title and the small print of each tile, between bars.
    std::string strip() {
        QString text;
        for (const QAbstractButton* tile : find<QWidget>("strip").findChildren<QAbstractButton*>())
            text += tile->accessibleName() + u'|' + tile->accessibleDescription() + u'|';
        return text.toStdString();
    }

    /// The labels of the Summary page, a line each.
    std::string summary() {
        const auto& page = find<QWidget>("summary");
        QString text;
        for (const QLabel* label : page.findChildren<QLabel*>())
            text += label->isVisibleTo(&page) ? label->text() + u'\n' : QString();
        return text.toStdString();
    }

private:
    MainWindow m_window;
    QTimer m_watchdog;
    bool m_isAnswering = false;
};

inline Path copyOfExample(const TemporaryFolder& folder, const std::string& name) {
    for (const auto& file : std::filesystem::directory_iterator(examplePath("")))
        if (file.path().filename().string().starts_with(name))
            std::filesystem::copy(file, folder.path() / file.path().filename(),
                                  std::filesystem::copy_options::overwrite_existing |
                                      std::filesystem::copy_options::recursive);
    return folder.path() / (name + ".hip");
}

} // namespace heddle::test
