#include "widgets/studies/order/what_if_panel.h"

#include "widgets/common/layouts.h"
#include "widgets/common/number_cells.h"
#include "widgets/common/text.h"
#include "widgets/studies/order/order_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace heddle::widgets {

WhatIfPanel::WhatIfPanel(QWidget* parent)
    : QWidget(parent), m_subject(new QComboBox), m_factor(new QDoubleSpinBox),
      m_noWait(new QCheckBox(tr("and waits for no other stream"))), m_answer(plainLabel()),
      m_list(namedTable(tr("Changes"), "whatIfChanges")) {
    m_subject->setObjectName("whatIfSubject");
    m_subject->setAccessibleName(tr("The kernel or operator to change"));
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_factor->setAccessibleName(tr("How many times as fast"));
    m_factor->setRange(0.1, 1000);
    m_factor->setDecimals(1);
    m_factor->setSingleStep(0.5);
    m_factor->setValue(2);
    m_factor->setSuffix(tr("× as fast"));
    m_answer->setObjectName("whatIfAnswer");
    auto* add = new QPushButton(tr("Add change"));
    auto* clear = new QPushButton(tr("Start again"));
    vbox(
        {hbox({{m_subject, 1}, m_factor, m_noWait, add, clear}), {hbox({{m_answer, 1, Qt::AlignTop}, {m_list, 1}}), 1}},
        this, pageMargin);
    connect(add, &QPushButton::clicked, this, &WhatIfPanel::addChange);
    connect(clear, &QPushButton::clicked, this, [this] {
        showChanges({});
        emit changed();
    });
    showChanges({});
}

void WhatIfPanel::offer(const std::vector<std::string>& names) {
    m_subject->clear();
    for (const std::string& name : names)
        m_subject->addItem(nameCell(name).text, QByteArray::fromStdString(name));
}

void WhatIfPanel::addChange() {
    const order::Supposition change{m_subject->currentData().toByteArray().toStdString(), m_factor->value(),
                                    m_noWait->isChecked()};
    std::erase_if(m_changes, [&](const order::Supposition& each) { return each.name == change.name; });
    m_changes.push_back(change);
    showChanges(m_changes);
    emit changed();
}

void WhatIfPanel::showChanges(std::vector<order::Supposition> changes) {
    m_changes = std::move(changes);
    std::vector<std::vector<Cell>> rows;
    rows.reserve(m_changes.size());
    for (const order::Supposition& each : m_changes)
        rows.push_back(
            {nameCell(each.name), countCell(each.speedUp, 1), {each.removesWaits ? tr("removed") : tr("kept")}});
    m_list->showRows({{tr("Name")}, {tr("Speed-up"), true}, {tr("Waits")}}, std::move(rows), {0});
    if (m_changes.empty())
        showAnswer(tr("Choose a kernel or an operator, or select an event, to see how long the step would take if that "
                      "were faster."));
}

void WhatIfPanel::showAnswer(const QString& sentence) {
    m_answer->setText(sentence);
}

} // namespace heddle::widgets
