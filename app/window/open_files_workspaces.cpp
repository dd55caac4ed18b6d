// Saving all that is open as a workspace, and opening it again.

#include "app/window/open_files.h"
#include "widgets/common/page_stack.h"
#include "widgets/common/text.h"
#include "widgets/kernel/source/source_editor.h"

namespace heddle::window {
namespace {

Workspace::Tab tabOf(SourcePane& pane) {
    const Document& document = pane.document();
    int line = 0;
    int column = 0;
    pane.editor().getCursorPosition(&line, &column);
    Workspace::Tab tab{pane.experimentPath().empty() ? pane.path() : pane.experimentPath(), 0,
                       document.target().toStdString(), document.choice(), static_cast<std::uint32_t>(line + 1)};
    if (const std::optional<std::size_t> index = document.baselineIndex()) {
        tab.baseline = document.versions().at(*index).version;
        tab.baseline->name = document.versions().at(*index).label.toStdString();
    }
    return tab;
}

void applyTab(Workpiece& piece, const Workspace::Tab& tab, const std::stop_token& stop) {
    piece.comparison.pairs = {tab.kernels};
    piece.baseline = tab.baseline;
    try {
        if (const Target* target = findTarget(tab.target); target != nullptr && piece.current.source)
            retarget(piece.current.experiment.options, *target);
        if (tab.baseline && !tab.baseline->binaryPath.empty())
            piece.baseline = openWorkpiece(tab.baseline->binaryPath).current;
        if (piece.current.binary && !tab.target.empty())
            piece.current = completeVersion(piece.current, tab.target, {}, stop);
    } catch (const Error& error) {
        piece.warning = error.what();
        piece.baseline =
            piece.baseline && (piece.baseline->source || piece.baseline->report) ? piece.baseline : std::nullopt;
    }
}

} // namespace

std::function<Workspace()> OpenFiles::workspace(const std::map<std::string, std::string>& layout) const {
    Workspace known{.layout = layout};
    std::vector<std::function<Json()>> states;
    for (int index = 0; index < count(); ++index) {
        SourcePane* pane = paneAt(index);
        const auto* study = qobject_cast<StudyPane*>(widget(index));
        if (pane != nullptr ? &pane->owner() != pane || pane->path().empty() : !study->isInWorkspace())
            continue;
        known.front = index <= currentIndex() ? known.tabs.size() : known.front;
        known.tabs.push_back(pane != nullptr ? tabOf(*pane)
                                             : Workspace::Tab{study->path(), study->pages().currentIndex()});
        states.push_back(pane != nullptr ? nullptr : study->state());
    }
    return [known, states] {
        Workspace whole = known;
        for (std::size_t i = 0; i < states.size(); ++i)
            whole.tabs[i].study = states[i] ? states[i]() : Json();
        return whole;
    };
}

void OpenFiles::saveWorkspace(const Path& path, const std::map<std::string, std::string>& layout) {
    write(path, [make = workspace(layout), folder = std::filesystem::absolute(path).parent_path()] {
        return dumpJson(toJson(make(), folder));
    });
}

void OpenFiles::restoreTab(const std::shared_ptr<const Workspace>& workspace, std::size_t index,
                           const QPointer<QWidget>& wanted) {
    if (index >= workspace->tabs.size()) {
        if (!wanted.isNull())
            setCurrentWidget(wanted);
        emit layoutWanted(workspace->layout);
        return;
    }
    const auto next = [this, workspace, index, wanted](bool opened) {
        restoreTab(workspace, index + 1, opened && index == workspace->front ? QPointer(currentWidget()) : wanted);
    };
    const Workspace::Tab& tab = workspace->tabs[index];
    if (tab.path.empty()) {
        showOverview();
        next(true);
        return;
    }
    // One at a time, so that the tabs keep their order.
    const auto work = [workspace, &tab, settings = m_settings](const std::stop_token& stop) {
        Workpiece piece = openWorkpiece(tab.path);
        if (piece.other && std::holds_alternative<std::shared_ptr<const Workspace>>(*piece.other))
            fail("{}: a workspace cannot hold another", tab.path.native());
        if (piece.other || !tab.study.is_null())
            return std::pair(restoredStudy(piece, tab.study, settings, stop), piece);
        applyTab(piece, tab, stop);
        return std::pair(StudyMaker(), piece);
    };
    m_engine.submit(this, RequestKind::Independent, work,
                    [this, &tab, next](const Outcome<std::pair<StudyMaker, Workpiece>>& outcome) {
                        if (!outcome.value) {
                            emit failed(outcome.error);
                        } else if (const StudyMaker& make = outcome.value->first) {
                            addStudy(make(m_engine), widgets::toQt(tab.path.filename().native()));
                            frontStudy()->pages().turnTo(tab.page);
                        } else {
                            show(tab.path, outcome.value->second);
                            if (front() != nullptr)
                                front()->editor().goTo(tab.line, 0);
                        }
                        next(outcome.value.has_value());
                    });
}

} // namespace heddle::window
