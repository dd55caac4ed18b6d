#include "widgets/kernel/run/launch_choice.h"

#include "engine/compile/names/kernel_labels.h"
#include "widgets/common/text.h"

#include <QComboBox>

namespace heddle::widgets {

void offerLaunches(QComboBox& box, const RunResult* run) {
    const int earlier = box.currentIndex();
    box.clear();
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(16);
    for (std::size_t i = 0; run != nullptr && i < run->launches.size(); ++i)
        box.addItem(QStringLiteral("%1. %2").arg(i + 1).arg(toQt(labelOf(run->launches[i].kernel))));
    box.setCurrentIndex(earlier < box.count() ? std::max(earlier, 0) : 0);
    box.setVisible(box.count() > 1);
}

const LaunchResult* chosenLaunch(const QComboBox& box, const RunResult* run, bool ofBaseline) {
    const auto index = static_cast<std::size_t>(box.currentIndex());
    if (run == nullptr || index >= run->launches.size())
        return nullptr;
    return ofBaseline ? run->counterpartOf(index) : &run->launches[index];
}

} // namespace heddle::widgets
