#pragma once

#include "engine/base/json.h"

#include <QTreeView>

namespace heddle::widgets {

/// A JSON document as a tree whose rows are made when they are shown, with some of its values lit.
class JsonTree : public QTreeView {
    Q_OBJECT

public:
    explicit JsonTree(QWidget* parent = nullptr);

    /// Shows a document, or nothing for null.
    void showDocument(std::shared_ptr<const Json> document);
    /// Opens the way to those values, and scrolls to the first. A pointer that leads nowhere is passed over.
    void light(const std::vector<std::string>& pointers);

private:
    class Model;
    Model* m_model;
};

} // namespace heddle::widgets
