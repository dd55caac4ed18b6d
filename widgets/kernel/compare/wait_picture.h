#pragma once

#include "engine/code/report/changed_waits.h"

#include <QWidget>

namespace heddle::widgets {

/// The chain from an operation to the wait for it, and on to the instruction that needs it. It may show two versions.
class WaitPicture : public QWidget {
    Q_OBJECT

public:
    WaitPicture();

    void showChain(const WaitChain& chain);
    /// The baseline's chain above the current one.
    void showChange(const ChangedWait& change);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Step {
        QString version; ///< Only for the first step of a chain.
        QString instruction;
        QString remark;
        bool isWait = false;
        bool continues = false; ///< The chain goes on below it.
    };

    void addChain(const QString& version, const std::optional<WaitChain>& chain);
    void finish();
    int stepHeight() const;

    std::vector<Step> m_steps;
};

} // namespace heddle::widgets
