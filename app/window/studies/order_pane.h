#pragma once

#include "app/window/studies/study_pane.h"
#include "engine/session/events_file.h"
#include "widgets/studies/order/order_pages.h"

class QComboBox;

namespace heddle::window {

class ProgressBanner;

/// A trace file or a log, which is read again whenever a choice changes.
class OrderPane : public StudyPane {
    Q_OBJECT

public:
    using SharedOrders = std::shared_ptr<const order::Orders>;

    /// With no `orders` it reads the file.
    OrderPane(const Path& path, EngineThread& engine, SharedOrders orders = {}, SharedOrders baseline = {},
              EventChoices choices = {});

    const SharedOrders& orders() const { return m_orders; }

    widgets::PageStack& pages() const override { return *m_pages; }

    std::vector<Export> exports() const override;
    std::function<Json()> state() const override;
    std::optional<analysis::Input> input() const override;
    bool showEvidence(const analysis::Evidence& evidence) override;

    bool canCompare() const override { return true; }

    void openAsBaseline(const Path& other) override;
    void setBaseline() override;

    bool canRun() const override { return m_orders != nullptr; }

    /// Derives it again on that device.
    void run(const RunOptions& options, const std::string& target) override;
    bool canStop() const override;
    void stop() override;

private:
    using Work = std::function<SharedOrders(const Progress&, const std::stop_token&)>;

    void read();
    void load(const QString& activity, const Work& work);
    void sayFailure(const QString& error);
    void show(SharedOrders orders);
    void showTrace(std::size_t trace, const std::function<void()>& then = {});
    void revealEvent(order::EventId event);
    void search(const std::string& text);
    void suppose();
    void openBox(std::uint32_t box);
    /// Selects the longest event of that name.
    void showLongest(const std::string& name);
    void showLargestGap(const std::string& trace);
    void compare(const std::function<SharedOrders(const std::stop_token&)>& baseline);
    void editColumns();

    SharedOrders m_orders;
    SharedOrders m_baseline;
    std::shared_ptr<const widgets::ComparedOrders> m_compared;
    EventChoices m_choices;
    ProgressBanner* m_banner;
    QComboBox* m_trace;
    QComboBox* m_split;
    QPushButton* m_columns;
    widgets::OrderPages* m_pages;
};

} // namespace heddle::window
