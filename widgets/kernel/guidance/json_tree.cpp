#include "widgets/kernel/guidance/json_tree.h"

#include "widgets/common/text.h"

#include <QHeaderView>

#include <map>

namespace heddle::widgets {

class JsonTree::Model : public QAbstractItemModel {
public:
    Model(std::shared_ptr<const Json> document, QObject* parent)
        : QAbstractItemModel(parent), m_document(std::move(document)), m_root{m_document.get()} {}

    QModelIndex index(int row, int column, const QModelIndex& parent) const override {
        if (!hasIndex(row, column, parent))
            return {};
        const Node& owner = nodeAt(parent);
        const Json& value = owner.value->is_object()
                                ? (owner.value->get_ref<const Json::object_t&>().begin() + row)->second
                                : (*owner.value)[static_cast<std::size_t>(row)];
        std::unique_ptr<Node>& child = owner.children[row];
        if (!child)
            child = std::make_unique<Node>(Node{&value, &owner, row});
        return createIndex(row, column, child.get());
    }

    QModelIndex parent(const QModelIndex& child) const override {
        const Node* owner = nodeAt(child).owner;
        return owner == nullptr || owner == &m_root ? QModelIndex() : createIndex(owner->row, 0, owner);
    }

    int rowCount(const QModelIndex& parent) const override {
        const Json* value = nodeAt(parent).value;
        return parent.column() <= 0 && value != nullptr && value->is_structured() ? static_cast<int>(value->size()) : 0;
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& place, int role) const override {
        const Node& node = nodeAt(place);
        if (role != Qt::DisplayRole || !place.isValid())
            return {};
        if (const Json& owner = *node.owner->value; place.column() == 0)
            return owner.is_object() ? toQt((owner.get_ref<const Json::object_t&>().begin() + node.row)->first)
                                     : QString::number(node.row);
        constexpr std::size_t longest = 300;
        if (node.value->is_structured())
            return node.value->is_array() ? QStringLiteral("[%1]").arg(node.value->size()) : QString();
        return toQt((node.value->is_string() ? node.value->get<std::string>() : node.value->dump()).substr(0, longest))
            .simplified();
    }

private:
    struct Node {
        const Json* value = nullptr;
        const Node* owner = nullptr;
        int row = 0;
        mutable std::map<int, std::unique_ptr<Node>> children;
    };

    const Node& nodeAt(const QModelIndex& place) const {
        return place.isValid() ? *static_cast<const Node*>(place.constInternalPointer()) : m_root;
    }

    std::shared_ptr<const Json> m_document;
    Node m_root;
};

JsonTree::JsonTree(std::shared_ptr<const Json> document) {
    setModel(new Model(std::move(document), this));
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setIndentation(fontMetrics().height());
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

} // namespace heddle::widgets
