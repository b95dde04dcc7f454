#pragma once

#include <QScrollArea>

namespace noughts {

/// The cards beside the board or below it. Where they do not all fit, the list of moves gives way,
/// and only then does it scroll.
class PanelArea final : public QScrollArea {
    Q_OBJECT

public:
    PanelArea(const QList<QWidget*>& cards, QWidget* moves, QWidget* parent);

    /// A tree never gives way.
    void setWantsMoves(bool wants, bool isTree);
    /// The height that all which cannot give way needs.
    int neededHeight(int width) const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QList<QWidget*> m_cards;
    QWidget* m_moves;
    bool m_wantsMoves = false;
    bool m_isTree = false;
};

} // namespace noughts
