#pragma once

#include <QStyleOption>

// How menus, and the lists of combo boxes, are measured and drawn. `mnemonicFlag` is
// Qt::TextShowMnemonic or Qt::TextHideMnemonic.

namespace noughts {

QSize menuItemSize(const QStyleOptionMenuItem& item, const QSize& text);
void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item, int mnemonicFlag);
void paintMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& item, int mnemonicFlag);

} // namespace noughts
