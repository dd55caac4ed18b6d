#pragma once

#include "engine/run/job/run_result.h"
#include "widgets/common/theme.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace heddle::widgets {

class Banner;
class RooflinePlot;
class SamplesPlot;
class Table;

/// A GPU's times for the last run and its baseline: the verdict, the samples, and the roofline.
class TimingPage : public QWidget {
    Q_OBJECT

public:
    explicit TimingPage(QWidget* parent = nullptr);

    /// `outdated` means that the source or launch has changed since.
    void showRun(std::shared_ptr<const RunResult> result, bool outdated, bool allowsBetter);

private:
    static std::pair<Tone, QString> verdictOf(const RunResult* result);
    static QString methodOf(const RunResult& result, const Timing& time);
    void showTimes(const Timing& whole);
    void showRoofline();

    std::shared_ptr<const RunResult> m_result;
    Banner* m_verdict;
    QWidget* m_body;
    Table* m_times;
    SamplesPlot* m_samples;
    QComboBox* m_launch;
    RooflinePlot* m_roofline;
    QLabel* m_method;
};

} // namespace heddle::widgets
