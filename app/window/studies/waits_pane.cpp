#include "app/window/studies/waits_pane.h"

#include "widgets/common/layouts.h"
#include "widgets/common/page_stack.h"
#include "widgets/studies/program/measured_waits_page.h"

#include <QFileDialog>
#include <QPushButton>

namespace heddle::window {

WaitsPane::WaitsPane(const Path& path, EngineThread& engine, SharedWaits measured)
    : StudyPane(path, engine), m_measured(std::move(measured)), m_pages(new widgets::PageStack),
      m_page(new widgets::MeasuredWaitsPage) {
    auto* predict = new QPushButton(tr("Compare with a prediction…"));
    predict->setToolTip(tr("Choose a saved prediction or run result of the same kernel."));
    m_pages->addPages({{m_page, tr("Measured waits")}});
    m_pages->addBeside(predict);
    widgets::vbox({m_pages}, this, widgets::noGaps);
    m_page->showWaits(m_measured);
    connect(predict, &QPushButton::clicked, this, [this] {
        if (const QString file =
                QFileDialog::getOpenFileName(this, tr("Open a prediction"), {}, QStringLiteral("*.json"));
            !file.isEmpty())
            take(file.toStdString(), takePrediction);
    });
}

void WaitsPane::take(const Path& other, void (*add)(stalls::MeasuredWaits&, const OpenedFile&)) {
    engine().submit(
        this, RequestKind::Compare,
        [other, add, earlier = m_measured](const std::stop_token&) {
            stalls::MeasuredWaits measured = *earlier;
            add(measured, openFile(other));
            return std::make_shared<const stalls::MeasuredWaits>(std::move(measured));
        },
        [this](const Outcome<SharedWaits>& outcome) {
            if (outcome.value)
                m_page->showWaits(m_measured = *outcome.value);
            else
                emit failed(outcome.error);
        });
}

std::vector<StudyPane::Export> WaitsPane::exports() const {
    return {{tr("Measured waits"), ".waits.json", [measured = m_measured] { return dumpJson(toJson(*measured)); }}};
}

std::function<Json()> WaitsPane::state() const {
    return [measured = m_measured] { return toJson(*measured); };
}

} // namespace heddle::window
