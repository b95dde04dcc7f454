#include "ui/style/Theme.h"

#include <QApplication>
#include <QStyleHints>

namespace noughts {
namespace {

/// It may reset the application's palette.
bool isSystemDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
    if (scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // An empty palette brings back the desktop's, which is the only other way to ask.
    QApplication::setPalette(QPalette());
    return &Theme::of(QApplication::palette()) == &Theme::dark();
}

} // namespace

const Theme& Theme::light()
{
    static const Theme theme{.window = 0xF6F1E7,
                             .surface = 0xFFFFFF,
                             .border = 0xDEDAD1,
                             .grid = 0xC6C1B6,
                             .text = 0x1E2330,
                             .mutedText = 0x5F6572,
                             .x = 0x1A41A8,
                             .o = 0xC25400,
                             .good = 0x17733F,
                             .bad = 0xB3202C,
                             .onAccent = 0xFFFFFF,
                             .tile = 0xF1ECE0,
                             .activeTile = 0xFFFFFF,
                             .rack = 0xFFD766,
                             .star = 0xF5B300};
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{.window = 0x171A22,
                             .surface = 0x232834,
                             .border = 0x333A4A,
                             .grid = 0x4A5368,
                             .text = 0xECEEF3,
                             .mutedText = 0xA0A8B8,
                             .x = 0x6399FA,
                             .o = 0xFFC877,
                             .good = 0x62D394,
                             .bad = 0xFF939B,
                             .onAccent = 0x0F1320,
                             .tile = 0x171A22,
                             .activeTile = 0x2B3242,
                             .rack = 0x46527A,
                             .star = 0xFFCB45};
    return theme;
}

const Theme& Theme::of(const QPalette& palette)
{
    const bool isDark =
        palette.window().color().lightness() < palette.windowText().color().lightness();
    return isDark ? dark() : light();
}

const Theme& Theme::woodOf(const QPalette& palette)
{
    const auto wooden = [](const QColor& wood, const QColor& lines) {
        Theme theme = light();
        theme.surface = wood;
        theme.grid = lines;
        theme.text = 0x14100A;
        theme.mutedText = 0x33260F;
        theme.good = 0x053A1C;
        theme.bad = 0x640810;
        return theme;
    };
    static const Theme pale = wooden(0xEBCB8F, 0x8A6A38);
    static const Theme dim = wooden(0xB39662, 0x5C4622);
    return &of(palette) == &dark() ? dim : pale;
}

void Theme::apply(Appearance appearance)
{
    const bool isDark =
        appearance == Appearance::System ? isSystemDark() : appearance == Appearance::Dark;
    QApplication::setPalette((isDark ? dark() : light()).palette());
}

QPalette Theme::palette() const
{
    QPalette colors(surface, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colors.setColor(role, text);
        colors.setColor(QPalette::Disabled, role, withAlpha(mutedText, 0.6));
    }
    colors.setColor(QPalette::Base, surface);
    colors.setColor(QPalette::AlternateBase, window);
    colors.setColor(QPalette::ToolTipBase, surface);
    colors.setColor(QPalette::PlaceholderText, mutedText);
    colors.setColor(QPalette::Mid, grid);
    colors.setColor(QPalette::Highlight, x);
    colors.setColor(QPalette::Link, x);
    colors.setColor(QPalette::HighlightedText, onAccent);
    colors.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return colors;
}

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

} // namespace noughts
