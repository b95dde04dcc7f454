#pragma once

#include <QFocusFrame>
#include <QPointer>
#include <QProxyStyle>

namespace noughts {

/// The one look of every control: rounded, with few lines, and a ring round whatever has the
/// keyboard. A flat push button is a link, and a checked one is filled. A tool button with
/// autoRaise is bare until it is pointed at. Mnemonics are underlined once Alt has been pressed.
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
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int mnemonicFlag() const
    {
        return m_showsMnemonics ? Qt::TextShowMnemonic : Qt::TextHideMnemonic;
    }
    void moveRing(QWidget* focused);

    /// It belongs to the window that it was last shown in.
    QPointer<QFocusFrame> m_ring;
    bool m_showsMnemonics = false;
};

} // namespace noughts
