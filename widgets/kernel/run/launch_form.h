#pragma once

#include "engine/launch/experiment/experiment.h"
#include "engine/lower/module/signature.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace heddle::widgets {

/// An experiment in which one kernel's launch is complete: it has a named argument for each parameter, in order.
struct LaunchDraft {
    Experiment experiment;
    KernelSignature kernel;
    std::vector<DeviceVariable> variables;
    bool isAlternative = false;
    std::size_t index = 0; ///< Among the launches or the alternatives.
    bool isGuess = false;  ///< The experiment had no launch for this kernel.

    Launch& launch() { return (isAlternative ? experiment.alternatives : experiment.launches).at(index); }
};

/// A field for each part of a launch, built from the kernel's signature.
class LaunchForm : public QWidget {
    Q_OBJECT

public:
    explicit LaunchForm(QWidget* parent = nullptr);

    /// The fields are kept, with the text cursor, while the signature stays the same.
    void showDraft(const std::optional<LaunchDraft>& draft, const QString& whyNone);

signals:
    void edited(const heddle::Experiment& experiment);
    void saveRequested();
    void launchChosen(std::size_t index);

private:
    struct Field {
        QLineEdit* editor = nullptr;
        std::function<std::string()> read;
    };

    void build();
    void addArgument(std::size_t position);
    void addNamed(std::vector<NamedText> Experiment::* list, const std::string& name, const QString& label,
                  const char* prefix, const QString& help);
    void addTolerance(const QString& label, const char* name, std::optional<double> Tolerance::* member);
    QLineEdit* addField(const QString& label, const QString& name, const QString& help,
                        std::function<std::string()> read, std::function<void(const std::string&)> write);
    void addHeading(const QString& text);

    LaunchDraft m_draft;
    bool m_built = false;
    std::vector<Field> m_fields;
    QLabel* m_caption;
    QComboBox* m_chain;
    QScrollArea* m_scroller;
    QFormLayout* m_rows = nullptr;
};

} // namespace heddle::widgets
