#pragma once

#include <QStyleOption>

namespace noughts {

/// How a push button, a tool button or a tab is measured and drawn.
class ButtonLook {
public:
    ButtonLook(const QStyleOptionButton& option, const QWidget* widget);
    explicit ButtonLook(const QStyleOptionToolButton& option);
    ButtonLook(const QStyleOptionTab& option, const QWidget* widget);

    /// The gap between a row of tabs and their page.
    static constexpr int tabGap = 8;

    QSize size() const;
    /// `mnemonicFlag` is Qt::TextShowMnemonic or Qt::TextHideMnemonic.
    void paint(QPainter& painter, int mnemonicFlag) const;

    /// A white button with nothing on it, as under a combo box.
    static void paintPlain(QPainter& painter, const QStyleOption& option);
    /// Of every button and field.
    static int heightFor(const QFontMetrics& metrics) { return 2 * metrics.height(); }
    static double radiusFor(const QFontMetrics& metrics) { return 0.55 * metrics.height(); }

private:
    enum class Kind {
        Plain,
        /// The main button, or a choice that is made.
        Filled,
        /// Bare until it is pointed at.
        Flat,
        Link,
    };

    explicit ButtonLook(const QStyleOption& option) : m_option(option), m_rect(option.rect) {}

    bool is(QStyle::State state) const { return m_option.state.testFlags(state); }
    int line() const { return m_option.fontMetrics.height(); }
    int gap() const { return line() / 3; }
    int padding() const;
    /// Of the icon, the arrow and their gaps.
    int trimmingsWidth() const;
    QSize textSize() const;
    QColor ink() const;
    void paintPanel(QPainter& painter) const;

    const QStyleOption& m_option;
    QRect m_rect;
    Kind m_kind = Kind::Plain;
    QFont m_font;
    QString m_text;
    QIcon m_icon;
    QSize m_iconSize{0, 0};
    Qt::ArrowType m_arrow = Qt::NoArrow;
    bool m_isCompact = false;
};

} // namespace noughts
