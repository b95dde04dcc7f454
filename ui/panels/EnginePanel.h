#pragma once

#include "ui/style/Card.h"

#include <QLabel>
#include <QListWidget>

namespace noughts {

class BalanceBar;

/// What an engine thinks so far.
struct EngineView {
    struct Line {
        /// The value and the depth.
        QString verdict;
        QString moves;
        bool isProved = false;
    };

    QString title{};
    /// From 0 to 1, where the engine says.
    std::optional<double> chanceOfX{};
    bool hasStones = false;
    QList<Line> lines{};
    /// The rows to keep room for, so that the panel does not jump.
    int room = 1;
    QString status{};
    int statusRows = 1;
};

/// The best few lines, and a bar for who stands better. Proved values are bold, and estimates
/// italic.
class EnginePanel final : public Card {
    Q_OBJECT

public:
    explicit EnginePanel(QWidget* parent = nullptr);

    /// It is hidden while there is none.
    void display(const std::optional<EngineView>& view);

signals:
    void lineChosen(int index);

private:
    QLabel* m_title;
    BalanceBar* m_bar;
    QListWidget* m_lines;
    QLabel* m_status;
};

} // namespace noughts
