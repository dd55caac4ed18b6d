#pragma once

#include "engine/base/json.h"

#include <QTreeView>

namespace heddle::widgets {

/// A JSON document as a tree whose rows are made when they are shown.
class JsonTree : public QTreeView {
    Q_OBJECT

public:
    explicit JsonTree(std::shared_ptr<const Json> document);

private:
    class Model;
};

} // namespace heddle::widgets
