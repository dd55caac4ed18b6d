#include "widgets/kernel/guidance/json_tree.h"

#include "engine/base/strings.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

#include <QHeaderView>

#include <set>

namespace heddle::widgets {

class JsonTree::Model : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    bool shows(const Json* document) const { return m_document.get() == document; }

    void reset(std::shared_ptr<const Json> document) {
        beginResetModel();
        m_document = std::move(document);
        m_root = {m_document.get()};
        m_lit.clear();
        endResetModel();
    }

    QModelIndex find(std::string_view pointer) const {
        QModelIndex place;
        for (const std::string_view key :
             heddle::split(pointer.substr(std::min<std::size_t>(pointer.size(), 1)), '/')) {
            const Json* value = nodeAt(place).value;
            if (value == nullptr)
                return {};
            const std::ptrdiff_t row = value->is_object() ? std::distance(value->begin(), value->find(key))
                                                          : parseNumber<int>(key).value_or(-1);
            place = index(static_cast<int>(row), 0, place);
            if (!place.isValid())
                break;
        }
        return place;
    }

    void light(const QModelIndexList& places) {
        m_lit.clear();
        for (const QModelIndex& place : places)
            m_lit.insert(&nodeAt(place));
    }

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
        if (role == Qt::BackgroundRole)
            for (const Node* each = &node; each != nullptr; each = each->owner)
                if (m_lit.contains(each))
                    return washOf(Tone::Accent);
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
    std::set<const Node*> m_lit;
};

JsonTree::JsonTree(QWidget* parent) : QTreeView(parent), m_model(new Model(this)) {
    setModel(m_model);
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setIndentation(fontMetrics().height());
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

void JsonTree::showDocument(std::shared_ptr<const Json> document) {
    if (!m_model->shows(document.get()))
        m_model->reset(std::move(document));
}

void JsonTree::light(const std::vector<std::string>& pointers) {
    collapseAll();
    QModelIndexList places;
    for (const std::string& pointer : pointers)
        if (const QModelIndex place = m_model->find(pointer); place.isValid())
            places << place;
    m_model->light(places);
    for (const QModelIndex& lit : places)
        for (QModelIndex place = lit; place.isValid(); place = place.parent())
            expand(place);
    if (!places.isEmpty()) {
        selectionModel()->setCurrentIndex(places.front(), QItemSelectionModel::Clear);
        scrollTo(places.front(), PositionAtTop);
    }
    viewport()->update();
}

} // namespace heddle::widgets
