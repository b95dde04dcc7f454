#pragma once

#include <QBoxLayout>
#include <QScrollArea>

namespace noughts {

/// The cards beside the board or below it. Where they do not all fit, the list of moves gives way,
/// and only then does it scroll. Where it is wide, a tree has a column to itself.
class PanelArea final : public QScrollArea {
    Q_OBJECT

public:
    /// Those that take the room that the cards leave.
    struct Fillers {
        QWidget* moves;
        QWidget* tree;
        QWidget* comment;
    };

    /// The first card is the task's, and the others are a study's tools.
    PanelArea(const QList<QWidget*>& cards, const Fillers& fillers, QWidget* parent);

    /// A tree and its comment take the place of the list, and never give way.
    void setWantsMoves(bool wants, bool isTree);
    bool showsTools() const;
    /// The height that all which cannot give way needs.
    int neededHeight(int width) const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();
    void placeTree();

    QList<QWidget*> m_cards;
    Fillers m_fillers;
    QHBoxLayout* m_columns = new QHBoxLayout;
    QVBoxLayout* m_firstColumn = new QVBoxLayout;
    QVBoxLayout* m_secondColumn = new QVBoxLayout;
    bool m_wantsMoves = false;
    bool m_isTree = false;
};

} // namespace noughts
