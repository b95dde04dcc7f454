#pragma once

#include "ui/sheets/GameShelf.h"
#include "ui/sheets/PersonChooser.h"
#include "ui/sheets/Sheet.h"

namespace noughts {

class RatingChart;

/// How one person is getting on: their stars, latest games and puzzles, and in one game their
/// rating and usual mistakes.
class ProgressSheet final : public Sheet {
    Q_OBJECT

public:
    ProgressSheet();

    PersonChooser& people() const { return *m_people; }
    GameShelf& games() const { return *m_games; }

    // These take ownership of the cards, in place of those before.
    void setOpponents(const QString& note, const QList<PictureCard*>& cards);
    void setRounds(const QList<PictureCard*>& cards);
    void setPuzzles(const QList<PictureCard*>& cards);

    /// `ratings` has the one before the first round too.
    void setRating(const QString& heading, const QString& trend, const QList<double>& ratings);
    /// A line for each kind. With no caption, the whole part is left out.
    void setMistakes(const QString& caption, const QStringList& lines);

    /// A ring that is filled as far as `done` has come, with that number in it.
    static void paintRing(QPainter& painter, const QRectF& square, int done, int total,
                          const QPalette& palette);

private:
    QLabel* addNote(const char* name);
    CardGrid* addGrid(const char* name, double leastWidth, double mostWidth);
    void fill(CardGrid& grid, const QList<PictureCard*>& cards);

    PersonChooser* m_people = new PersonChooser;
    GameShelf* m_games = new GameShelf;
    QLabel* m_starsNote = nullptr;
    CardGrid* m_opponents = nullptr;
    QLabel* m_noRounds = nullptr;
    CardGrid* m_rounds = nullptr;
    CardGrid* m_puzzles = nullptr;
    QLabel* m_rating = nullptr;
    QLabel* m_trend = nullptr;
    RatingChart* m_chart;
    QLabel* m_mistakesTitle = nullptr;
    QLabel* m_mistakesCaption = nullptr;
    QLabel* m_mistakes = nullptr;
};

} // namespace noughts
