#include "app/window/studies/study_pane.h"

#include "widgets/common/layouts.h"

namespace heddle::window {

StudyPane::StudyPane(Path path, EngineThread& engine) : m_path(std::move(path)), m_engine(engine) {}

StudyPane::~StudyPane() {
    m_engine.cancelAll(this);
}

void StudyPane::layOut(QWidget* banner, QWidget* content) {
    QBoxLayout* layout = widgets::vbox({banner, {content, 1}}, this, widgets::noGaps);
    // It holds the banner at the top while the content is hidden.
    layout->addStretch();
}

void StudyPane::showContent() {
    if (!pages().isHidden())
        return;
    pages().show();
    if (isVisible())
        setFocus();
}

void StudyPane::openWhenWritten(const std::function<Path(const std::stop_token&)>& write) {
    m_engine.submit(this, RequestKind::Independent, write, [this](const Outcome<Path>& outcome) {
        if (outcome.value)
            emit fileWanted(*outcome.value);
        else
            emit failed(outcome.error);
    });
}

void addWriteupExports(std::vector<StudyPane::Export>& files, const QString& title,
                       const std::function<Writeup()>& writeup) {
    files.push_back({StudyPane::tr("%1 as CSV").arg(title), ".csv", [writeup] { return toCsv(writeup()); }});
    files.push_back({StudyPane::tr("%1 as Markdown").arg(title), ".md", [writeup] { return toMarkdown(writeup()); }});
    files.push_back({StudyPane::tr("%1 as HTML").arg(title), ".html", [writeup] { return toHtml(writeup()); }});
}

} // namespace heddle::window
