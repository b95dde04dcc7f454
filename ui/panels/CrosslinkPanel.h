#pragma once

#include "ui/Scene.h"

#include <QTextBrowser>

namespace noughts {

/// What the other lines of a study say of the position, with a link to each. It is as high as its
/// text, up to a few lines, and hidden while it has none.
class CrosslinkPanel final : public QTextBrowser {
    Q_OBJECT

public:
    explicit CrosslinkPanel(QWidget* parent = nullptr);

    void display(const QList<Crosslink>& crosslinks);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    QList<Crosslink> m_crosslinks;
};

} // namespace noughts
