#pragma once

#include "ui/panels/CrosslinkPanel.h"
#include "ui/panels/VariationTree.h"
#include "ui/style/Card.h"

namespace noughts {

/// The card of a study's variations.
class TreePanel final : public Card {
    Q_OBJECT

public:
    explicit TreePanel(QWidget* parent = nullptr);

    void display(const ShownTree& shown);
    VariationTree& tree() const { return *m_tree; }

private:
    VariationTree* m_tree = new VariationTree;
    CrosslinkPanel* m_crosslinks = new CrosslinkPanel;
};

} // namespace noughts
