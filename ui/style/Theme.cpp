#include "ui/style/Theme.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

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
                             .border = 0xE4DDCD,
                             .grid = 0xD3CAB5,
                             .text = 0x1F2433,
                             .mutedText = 0x5C6270,
                             .x = 0x1034B2,
                             .o = 0xC24400,
                             .strongX = 0x1034B2,
                             .strongO = 0xB03E00,
                             .tintX = 0xDCE5FD,
                             .tintO = 0xFDE4D3,
                             .tintGood = 0xC9EFD0,
                             .good = 0x17733F,
                             .bad = 0xB3202C,
                             .accent = 0x2350C8,
                             .onAccent = 0xFFFFFF,
                             .button = 0xFFFFFF,
                             .tile = 0xECE4D1,
                             .activeTile = 0xFFFFFF,
                             .rack = 0xE2D7BE,
                             .band = 0xFFE28A,
                             .bandRim = 0xF7CB4D,
                             .losingBand = 0xE6E2F0,
                             .star = 0xF5B300};
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{.window = 0x1B1D26,
                             .surface = 0x282B37,
                             .border = 0x383C4C,
                             .grid = 0x565C73,
                             .text = 0xF1EEE7,
                             .mutedText = 0xA9AEBC,
                             .x = 0x72A1FF,
                             .o = 0xFFC27A,
                             .strongX = 0xA9C6FF,
                             .strongO = 0xFFCB8E,
                             .tintX = 0x283659,
                             .tintO = 0x4A3526,
                             .tintGood = 0x21503A,
                             .good = 0x62D394,
                             .bad = 0xFF939B,
                             .accent = 0x82ACFF,
                             .onAccent = 0x11141F,
                             .button = 0x343848,
                             .tile = 0x303443,
                             .activeTile = 0x40465C,
                             .rack = 0x434960,
                             .band = 0x66460C,
                             .bandRim = 0xE0A93A,
                             .losingBand = 0x3E3950,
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
        theme.band = 0xFFE45C;
        theme.bandRim = 0xB85C00;
        return theme;
    };
    static const Theme pale = wooden(0xE8C784, 0x8A6A32);
    static const Theme dim = wooden(0xBC9C62, 0x5C4622);
    return &of(palette) == &dark() ? dim : pale;
}

void Theme::apply(Appearance appearance)
{
    const bool isDark =
        appearance == Appearance::System ? isSystemDark() : appearance == Appearance::Dark;
    QApplication::setPalette((isDark ? dark() : light()).palette());
    QToolTip::setPalette(QApplication::palette());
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
    colors.setColor(QPalette::Highlight, accent);
    colors.setColor(QPalette::Link, accent);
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
