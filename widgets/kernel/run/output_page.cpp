#include "widgets/kernel/run/output_page.h"

#include "engine/compile/names/kernel_labels.h"
#include "engine/kernel/version/verdict.h"
#include "widgets/common/banner.h"
#include "widgets/common/engine_text.h"
#include "widgets/common/layouts.h"
#include "widgets/common/text.h"
#include "widgets/kernel/run/buffer_view.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace heddle::widgets {
namespace {

const BufferCheck* checkOf(const std::vector<BufferCheck>& checks, const BufferResult& buffer) {
    const auto found = std::ranges::find(checks, buffer.name, &BufferCheck::name);
    return found == checks.end() ? nullptr : &*found;
}

} // namespace

OutputPage::OutputPage(QWidget* parent)
    : QWidget(parent), m_verdict(new Banner), m_details(plainLabel()), m_buffers(new Table(tr("Buffers"))),
      m_elements(new BufferView), m_printed(new QPlainTextEdit) {
    m_verdict->setObjectName("verdict");
    m_buffers->setObjectName("buffers");
    m_printed->setAccessibleName(tr("What the kernel printed"));
    m_printed->setReadOnly(true);
    m_printed->setFont(codeFont());
    m_printed->setLineWrapMode(QPlainTextEdit::NoWrap);
    vbox({m_verdict, m_details, m_buffers, {m_elements, 2}, {m_printed, 1}, spacer()}, this, pageMargin);
    connect(m_buffers, &Table::rowChosen, this, &OutputPage::chooseBuffer);
}

QString OutputPage::describe(const Fault& fault) {
    if (!fault.located)
        return tr("%1: %2").arg(toQt(labelOf(fault.kernel)), engineText(fault.message));
    const QString text = tr("Thread %1 of block %2: %3")
                             .arg(toQt(toString(fault.thread)), toQt(toString(fault.block)), engineText(fault.message));
    return fault.header.empty() ? text : tr("%1, in %2").arg(text, toQt(fault.header));
}

std::pair<Tone, QString> OutputPage::verdictOf(const RunResult& result) {
    if (!result.faults.empty())
        return {
            Tone::Worse,
            chiefFaultOf(result).line == 0
                ? tr("Fault. %1").arg(describe(chiefFaultOf(result)))
                : tr("Fault at line %1. %2").arg(lineText(chiefFaultOf(result).line), describe(chiefFaultOf(result)))};
    if (result.against && !result.against->faults.empty())
        return {Tone::Caution,
                tr("The baseline faulted at its line %1. %2")
                    .arg(lineText(chiefFaultOf(*result.against).line), describe(chiefFaultOf(*result.against)))};
    const std::vector<BufferCheck> cpuChecks = result.cpuChecks.value_or(std::vector<BufferCheck>());
    const std::vector<BufferCheck> baselinesChecks =
        (result.against ? result.against->cpuChecks : std::nullopt).value_or(std::vector<BufferCheck>());
    for (const auto& [checks, wording] :
         {std::pair(&cpuChecks, tr("The GPU and the CPU executor disagree: %1 %2.")),
          std::pair(&baselinesChecks, tr("The GPU and the CPU executor disagree on the baseline: %1 %2.")),
          std::pair(&result.expectations, tr("Not as expected: %1 %2.")),
          std::pair(&result.againstChecks, tr("The outputs differ from the baseline's: %1 %2."))})
        if (const auto failed = std::ranges::find_if_not(*checks, &BufferCheck::agrees); failed != checks->end())
            return {Tone::Worse, wording.arg(toQt(failed->name), outcomeOf(&*failed).text)};
    if (result.against && !result.agrees())
        return {Tone::Plain, tr("Only a sample of the workgroups ran, which is not enough to compare these outputs. "
                                "Run (F5) runs all workgroups.")};
    if (neitherVersionWrote(result))
        return {Tone::Plain, engineText(phrase("Neither version wrote anything"))};
    if (result.against)
        return {Tone::Better, result.isSample() ? tr("The outputs agree with the baseline's on a sample of the "
                                                     "workgroups. Run (F5) checks all workgroups.")
                                                : tr("The outputs agree with the baseline's.")};
    return {Tone::Better, result.expectations.empty()
                              ? tr("The kernel ran without a fault. There was no other version to compare with.")
                              : tr("The outputs are as expected.")};
}

QString OutputPage::detailsOf(const RunResult& result) {
    const auto launchesOf = [](const RunResult& run) {
        QStringList launches;
        for (const LaunchResult& launch : run.launches)
            launches << tr("%1, grid %2, block %3")
                            .arg(toQt(labelOf(launch.kernel)), toQt(toString(launch.grid)),
                                 toQt(toString(launch.block)));
        return launches.join(QStringLiteral("; "));
    };
    QStringList lines;
    if (!result.launches.empty())
        lines << (result.gpu
                      ? tr("Ran %1 on %2.").arg(launchesOf(result), toQt(result.gpu->name))
                      : tr("Ran %1 on the CPU executor, which does not measure GPU time.").arg(launchesOf(result)));
    if (result.ranSample())
        lines << tr("Only %1 of the launch's workgroups ran, so the buffers are incomplete.")
                     .arg(figureText(result.launches.back().sampledWorkgroups));
    for (const LaunchResult& launch : result.launches)
        if (launch.searchedWorkgroups)
            lines << tr("%1 of the %2 workgroups of %3 were searched for races.")
                         .arg(figureText(launch.searchedWorkgroups), figureText(volumeOf(launch.grid)),
                              toQt(labelOf(launch.kernel)));
    if (result.cpuChecks && std::ranges::all_of(*result.cpuChecks, &BufferCheck::agrees))
        lines << tr("The CPU executor's outputs agree with the GPU's.");
    if (result.against && launchesOf(*result.against) != launchesOf(result))
        lines << tr("The baseline ran %1.").arg(launchesOf(*result.against));
    return (lines + engineText(result.origin.notes)).join(u'\n');
}

Cell OutputPage::outcomeOf(const BufferCheck* check) {
    if (check == nullptr)
        return {dash(), Tone::Muted};
    if (!check->problem.empty())
        return {tr("cannot be compared: %1").arg(engineText(check->problem)), Tone::Worse};
    const QString tolerance =
        tr("Relative tolerance %1, absolute tolerance %2").arg(check->relative).arg(check->absolute);
    if (check->first)
        return {tr("differs first at element %1 (%2 in all)")
                    .arg(figureText(check->first->index), figureText(check->mismatches)),
                Tone::Worse, tolerance};
    return {check->largestError == 0 ? tr("equal") : tr("agrees within %1").arg(check->largestError, 0, 'g', 2),
            Tone::Better, tolerance};
}

void OutputPage::showRun(std::shared_ptr<const RunResult> result, const QString& failure, bool outdated) {
    if (!failure.isEmpty())
        result.reset();
    if (!result)
        m_verdict->say(failure.isEmpty() ? Tone::Plain : Tone::Worse,
                       failure.isEmpty() ? tr("Nothing has run yet. Run (F5) runs the kernel and its baseline on the "
                                              "chosen device, on equal inputs, and compares what they write.")
                                         : tr("The kernel could not run: %1").arg(failure));
    else if (const auto [tone, text] = verdictOf(*result); outdated)
        m_verdict->say(Tone::Plain, tr("Before your last change: %1").arg(text));
    else
        m_verdict->say(tone, text);
    if (result && result == m_result)
        return;
    m_result = std::move(result);
    m_details->setText(m_result ? detailsOf(*m_result) : QString());
    m_buffers->setVisible(m_result && !m_result->buffers.empty());
    m_elements->hide();
    m_printed->setVisible(m_result && !m_result->printed.empty());
    if (m_result) {
        m_printed->setPlainText(toQt(m_result->printed));
        showBuffers();
    }
}

void OutputPage::showBuffers() {
    std::vector<Column> columns{
        {tr("Buffer")}, {tr("Size")}, {tr("Written")}, {tr("Sum"), true}, {tr("Against the baseline")}};
    if (!m_result->expectations.empty())
        columns.push_back({tr("Against expected values")});
    std::vector<std::vector<Cell>> rows;
    int mostTelling = 0;
    int bestScore = -1;
    for (const BufferResult& buffer : m_result->buffers) {
        const BufferCheck* check = checkOf(m_result->againstChecks, buffer);
        if (const int score = (check != nullptr && !check->agrees() ? 2 : 0) + (buffer.written ? 1 : 0);
            score > bestScore) {
            bestScore = score;
            mostTelling = static_cast<int>(rows.size());
        }
        const Cell sum = buffer.nanCount > 0 ? Cell{tr("%1 NaN").arg(figureText(buffer.nanCount)), Tone::Caution}
                                             : Cell{QString::number(static_cast<double>(buffer.sum), 'g', 9)};
        rows.push_back({{toQt(buffer.name), Tone::Plain, tr("SHA-256 %1").arg(toQt(buffer.sha256))},
                        {tr("%1 × %2").arg(figureText(buffer.count), toQt(nameOf(buffer.type)))},
                        buffer.written ? Cell{tr("yes")} : Cell{tr("no"), Tone::Muted},
                        sum,
                        outcomeOf(check),
                        outcomeOf(checkOf(m_result->expectations, buffer))});
    }
    m_buffers->showRows(std::move(columns), std::move(rows), {4, 5});
    m_buffers->fitHeight(6);
    if (bestScore >= 0) {
        m_buffers->markRow(mostTelling);
        chooseBuffer(mostTelling);
    }
}

void OutputPage::chooseBuffer(int row) {
    const BufferResult& buffer = m_result->buffers.at(static_cast<std::size_t>(row));
    m_elements->setVisible(buffer.contents != nullptr);
    if (!buffer.contents)
        return;
    const BufferCheck* check = checkOf(m_result->againstChecks, buffer);
    const BufferResult* reference = check != nullptr ? m_result->against->findBuffer(check->referenceName) : nullptr;
    m_elements->showBuffer(buffer, reference, check != nullptr ? *check : BufferCheck());
}

} // namespace heddle::widgets
