#include "widgets/kernel/compare/launch_fields.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace heddle::widgets {

LaunchFields::LaunchFields(QWidget* parent) : QWidget(parent), m_threads(new QSpinBox), m_lds(new QSpinBox) {
    m_threads->setObjectName("launchThreads");
    m_threads->setRange(0, maxThreadsPerBlock);
    m_threads->setSingleStep(64);
    m_lds->setObjectName("launchLds");
    m_lds->setRange(-1, static_cast<int>(MiB));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (const auto& [text, box] : {std::pair(tr("Threads"), m_threads), std::pair(tr("LDS bytes at launch"), m_lds)}) {
        auto* label = new QLabel(text);
        label->setBuddy(box);
        box->setSpecialValueText(tr("unknown"));
        box->setKeyboardTracking(false);
        layout->addWidget(label);
        layout->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            const auto known = [](const QSpinBox& field) {
                return field.value() == field.minimum() ? std::nullopt
                                                        : std::optional(static_cast<std::uint32_t>(field.value()));
            };
            emit edited({m_kernel, known(*m_threads), known(*m_lds)});
        });
    }
    layout->addStretch();
}

void LaunchFields::showFor(const Entry& entry, const Residency& residency) {
    const QSignalBlocker quiet(this);
    m_kernel = entry.name.function;
    m_threads->setValue(residency.inputs.blockSizeKnown ? static_cast<int>(residency.inputs.blockSize) : 0);
    m_lds->setValue(residency.dynamicLdsBytes ? static_cast<int>(*residency.dynamicLdsBytes) : -1);
}

} // namespace heddle::widgets
