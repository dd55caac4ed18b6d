#pragma once

#include "engine/compile/source/compile_options.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace heddle::widgets {

/// How the source is compiled, apart from the target.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    OptionsDialog(const CompileOptions& options, const QString& toolchain, QWidget* parent = nullptr);

    CompileOptions options() const;
    QString toolchain() const;

private:
    CompileOptions m_original;
    QPlainTextEdit* m_defines;
    QPlainTextEdit* m_includeFolders;
    QPlainTextEdit* m_instantiations;
    QComboBox* m_optimisation;
    QComboBox* m_waveSize;
    QComboBox* m_processorMode;
    QComboBox* m_gpu;
    QCheckBox* m_fastMath;
    QLineEdit* m_toolchain;
};

} // namespace heddle::widgets
