#pragma once

#include <QLabel>

namespace noughts {

/// Muted plain text that wraps, and gets a little smaller where that makes it fit. It asks for no
/// room.
class ShrinkingLabel final : public QLabel {
    Q_OBJECT

public:
    explicit ShrinkingLabel(QWidget* parent);

    /// At its full size.
    QSize sizeWithin(int width) const;
    bool showsAll() const;

    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize sizeIn(const QFont& font, int width) const;
    QFont fittingFont() const;
};

} // namespace noughts
