#pragma once

#include "app/window/kernel/document.h"
#include "engine/kernel/version/variants.h"

namespace heddle::window {

/// Runs the variants of a document's selected kernel on equal inputs, and compares any two.
class VariantKeeper : public QObject {
    Q_OBJECT

public:
    VariantKeeper(Document& document, EngineThread& engine);
    ~VariantKeeper() override;

    bool hasVariants() const { return variants().size() > 1; }

    /// Brings the table up to date, if it is not.
    void tabulate();

    const std::shared_ptr<const VariantTable>& table() const { return m_table; }

    /// What is under way, or why there is no table.
    QString activity() const;
    /// When it is done, the document previews the two.
    void compare(std::size_t before, std::size_t after);

signals:
    void changed();

private:
    std::vector<const KernelSignature*> variants() const;

    Document& m_document;
    EngineThread& m_engine;
    Version m_version; ///< What the table is of, or will be.
    std::vector<const KernelSignature*> m_variants;
    std::shared_ptr<const VariantTable> m_table;
    QString m_failure;
    ProgressWatch m_progress;
};

} // namespace heddle::window
