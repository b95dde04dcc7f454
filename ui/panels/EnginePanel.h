#pragma once

#include "ui/board/CellNote.h"
#include "ui/style/Card.h"

#include <QLabel>
#include <QListWidget>

namespace noughts {

class BalanceBar;

/// What an engine thinks so far.
struct EngineView {
    struct Line {
        /// Never empty.
        std::vector<Cell> moves;
        /// The moves in words.
        QString text;
        ValueNote::Kind kind = ValueNote::Kind::Estimate;
        /// The value in full, for the list, and for a cell.
        QString spokenValue{};
        QString value{};
        QString shortValue{};
    };

    QString title{};
    /// Beside the title: whose values they are, and the depth.
    QString summary{};
    /// The summary's tool tip.
    QString speed{};
    /// From 0 to 1, where the engine says.
    std::optional<double> chanceOfX{};
    bool hasStones = false;
    /// The best first.
    QList<Line> lines{};
    /// The rows to keep room for, so that the panel does not jump.
    int room = 1;
    /// An outside engine's last message. There is no room for one while there is none.
    std::optional<QString> message{};

    /// The first move of each line, for the board.
    ValueNotes notes() const;
};

/// The best few lines, a row for each, and a bar for who stands better.
class EnginePanel final : public Card {
    Q_OBJECT

public:
    explicit EnginePanel(QWidget* parent = nullptr);
    ~EnginePanel() override;

    /// It is hidden while there is none.
    void display(const std::optional<EngineView>& view);

signals:
    void lineChosen(const std::vector<noughts::Cell>& moves);
    /// The line under the mouse, or else the keyboard's. Empty where there is none.
    void linePointedAt(const std::vector<noughts::Cell>& moves);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitRows();
    void choose(int row);
    void followPointer();

    QLabel* m_title;
    QLabel* m_summary;
    BalanceBar* m_bar;
    QListWidget* m_lines;
    QLabel* m_message;
    EngineView m_view;
    int m_hoveredRow = -1;
    bool m_hasKeyboard = false;
};

} // namespace noughts
