#pragma once

#include <QFocusFrame>
#include <QPointer>
#include <QProxyStyle>

namespace noughts {

/// Fusion with flat bars, thin scroll bars, one rounded shape for every button, check boxes that
/// show on a dark palette, and a ring round the list or text that has the keyboard.
class FlatStyle final : public QProxyStyle {
public:
    /// A button with this property, like a dialog's default one, is filled.
    static constexpr auto isMainProperty = "isMain";

    FlatStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override;

private:
    void moveRing(QWidget* focused);

    /// It belongs to the window that it was last shown in.
    QPointer<QFocusFrame> m_ring;
};

} // namespace noughts
