#include "app/window/kernel/variant_keeper.h"

#include "widgets/common/text.h"

namespace heddle::window {

VariantKeeper::VariantKeeper(Document& document, EngineThread& engine) : m_document(document), m_engine(engine) {
    connect(&m_progress, &ProgressWatch::advanced, this, &VariantKeeper::changed);
}

VariantKeeper::~VariantKeeper() {
    m_engine.cancelAll(this);
}

std::vector<const KernelSignature*> VariantKeeper::variants() const {
    const KernelSignature* kernel = m_document.selectedKernel();
    return kernel != nullptr ? variantsOf(m_document.current(), *kernel) : std::vector<const KernelSignature*>();
}

void VariantKeeper::tabulate() {
    const Version& version = m_document.current();
    if (m_document.isChecking() || m_document.isStale() ||
        (version.module == m_version.module && version.experiment == m_version.experiment && variants() == m_variants))
        return;
    m_version = version;
    m_variants = variants();
    m_table.reset();
    m_failure.clear();
    m_engine.cancelAll(this);
    if (!hasVariants())
        return;
    const auto work = [version, kernel = m_document.selectedKernel()->name.name,
                       progress = m_progress.start()](const std::stop_token& stop) {
        return std::make_shared<const VariantTable>(tabulateVariants(version, kernel, progress, stop));
    };
    m_engine.submit(this, RequestKind::Survey, work,
                    [this](const Outcome<std::shared_ptr<const VariantTable>>& outcome) {
                        m_progress.stop();
                        m_table = outcome.value.value_or(nullptr);
                        m_failure = outcome.error;
                        emit changed();
                    });
}

QString VariantKeeper::activity() const {
    if (m_engine.isPending(this, RequestKind::Survey))
        return tr("Running %1 variants on equal inputs… %2").arg(m_variants.size()).arg(m_progress.text());
    if (m_document.isChecking())
        return tr("Waiting until the kernel has been compiled and checked…");
    return hasVariants() ? m_failure
                         : tr("The selected kernel has no variants. Variants are kernels of one file that have the "
                              "same parameter names, or the same name apart from digits.");
}

void VariantKeeper::compare(std::size_t before, std::size_t after) {
    const auto work = [table = m_table, before, after](const std::stop_token& stop) {
        const Pairing pairing = table->pairingOf(before, after);
        const CompileReport report = launchedReport(table->version);
        auto view = std::make_shared<const SideBySide>(
            buildSideBySide(report, report, {pairing.counterpart, pairing.kernel}, true));
        const QString caption = tr("%1, against %2")
                                    .arg(widgets::toQt(view->current.labels(pairing.kernel)),
                                         widgets::toQt(view->current.labels(pairing.counterpart)));
        return Preview{std::move(view), glanceAt(pairing, false, stop).run, caption,
                       tr("Two variants: %1.").arg(caption)};
    };
    m_engine.submit(this, RequestKind::Compare, work, [this](const Outcome<Preview>& outcome) {
        m_failure = outcome.error;
        emit changed();
        if (outcome.value)
            m_document.showPreview(*outcome.value);
    });
}

} // namespace heddle::window
