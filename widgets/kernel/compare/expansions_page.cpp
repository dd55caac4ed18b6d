#include "widgets/kernel/compare/expansions_page.h"

#include "widgets/common/layouts.h"
#include "widgets/common/text.h"

#include <QLabel>

namespace heddle::widgets {

ExpansionsPage::ExpansionsPage(QWidget* parent)
    : QWidget(parent), m_summary(plainLabel()), m_table(new Table(tr("Expansions"))) {
    m_table->setObjectName("expansions");
    vbox({m_summary, {m_table, 1}}, this, pageMargin);
    connect(m_table, &Table::rowChosen, this, [this](int row) {
        const std::optional<Expansion>& shown = m_view->expansions.at(static_cast<std::size_t>(row)).after;
        emit lineChosen(shown ? shown->line : 0);
    });
}

void ExpansionsPage::showView(std::shared_ptr<const SideBySide> view) {
    constexpr std::uint64_t costly = 5;
    m_view = std::move(view);
    const bool compared =
        std::ranges::any_of(m_view->expansions, [](const ExpansionChange& each) { return each.before.has_value(); });
    m_summary->setText(
        m_view->expansions.empty()
            ? tr("Expansions are not available here. Heddle finds them by compiling again with a line number for each "
                 "operation, which needs the source and must give the same machine code.")
            : tr("The table shows how many machine instructions each kind of operation in the optimised code was "
                 "compiled into."));
    std::vector<std::vector<Cell>> rows;
    for (const ExpansionChange& change : m_view->expansions) {
        const auto both = [&](Figure Expansion::* figure) {
            const Figure before = change.before ? *change.before.*figure : 0;
            const Figure after = change.after ? *change.after.*figure : 0;
            return compared && before != after ? tr("%1 → %2").arg(figureText(before), figureText(after))
                                               : figureText(after);
        };
        const bool isCostly = change.after && change.after->mostEmitted > costly;
        rows.push_back({{.text = toQt(change.sourceOperation), .code = true},
                        {both(&Expansion::selected)},
                        {both(&Expansion::emitted)},
                        {both(&Expansion::mostEmitted), isCostly ? Tone::Caution : Tone::Plain},
                        {lineText(change.after ? change.after->line : 0)}});
    }
    m_table->showRows(
        {{tr("Operation")},
         {tr("Count"), true, tr("How many operations of this kind the optimised code has")},
         {tr("Instructions"), true,
          tr("How many machine instructions these operations became in total, not counting waits")},
         {tr("Worst"), true, tr("The most machine instructions that a single operation of this kind became")},
         {tr("Line"), true, tr("The source line of the operation that became the most instructions")}},
        std::move(rows), {0});
}

} // namespace heddle::widgets
