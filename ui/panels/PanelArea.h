#pragma once

#include <QBoxLayout>
#include <QScrollArea>

namespace noughts {

/// The panels beside the board or below it. Where they do not all fit, the messages come first: the
/// moves give way, then the score, and only then does it scroll.
class PanelArea final : public QScrollArea {
    Q_OBJECT

public:
    PanelArea(QWidget* score, const QList<QWidget*>& messages, QWidget* moves,
              QWidget* parent = nullptr);

    /// A score with clocks never gives way.
    void setWantsScore(bool wants, bool hasClocks);
    /// A tree never gives way.
    void setWantsMoves(bool wants, bool isTree);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int heightOf(const QWidget& panel) const;
    void fit();

    QWidget* m_score;
    QList<QWidget*> m_messages;
    QWidget* m_moves;
    bool m_wantsScore = true;
    bool m_hasClocks = false;
    bool m_wantsMoves = true;
    bool m_isTree = false;
};

} // namespace noughts
