#pragma once

#include "engine/kernel/version/target_survey.h"
#include "widgets/common/table.h"

class QLabel;

namespace heddle::widgets {

/// One kernel on every target.
class TargetsPage : public QWidget {
    Q_OBJECT

public:
    explicit TargetsPage(QWidget* parent = nullptr);

    /// `survey` may be null, and is out of date while another is `underWay`.
    void showSurvey(std::shared_ptr<const TargetSurvey> survey, const std::string& kernel, const QString& target,
                    bool underWay);

signals:
    void targetChosen(const std::string& target);

private:
    std::shared_ptr<const TargetSurvey> m_survey;
    QLabel* m_summary;
    Table* m_table;
    QLabel* m_problems;
};

} // namespace heddle::widgets
