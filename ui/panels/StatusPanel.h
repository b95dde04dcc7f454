#pragma once

#include <QAction>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace noughts {

class ShrinkingLabel;
class StarRow;

/// Whose turn it is or who won, a few more words, and the obvious next steps if there are any.
class StatusPanel final : public QWidget {
    Q_OBJECT

public:
    struct Offer {
        QPointer<QAction> action;
        QString text;
    };

    explicit StatusPanel(QWidget* parent);

    /// `spoken` is the headline as a screen reader should have it.
    void setHeadline(const QString& headline, const QString& spoken, std::optional<int> stars);
    /// A detail that follows the pointer is given all the room, so that the headline keeps still.
    void setDetail(const QString& detail, bool followsPointer);
    /// Shows a button for each of up to three. The first may be the main one.
    void offer(const QList<Offer>& offers, bool hasMain);
    bool hasOffers() const { return !m_offered.isEmpty(); }

    /// Across the top of the board, or down a column beside it.
    void setOrientation(Qt::Orientation orientation);
    /// A title is one row that begins at the left, whatever the orientation.
    void setIsTitle(bool isTitle);
    /// Over the board it does not depend on what is said, so the board stays put.
    int heightFor(int width) const;

protected:
    bool event(QEvent* event) override;

private:
    bool isNarrow(int width) const { return width < 44 * fontMetrics().height(); }
    int gap() const { return fontMetrics().height() * 5 / 8; }
    int buttonHeight() const { return m_buttons.front()->sizeHint().height(); }
    /// With any stars before it.
    int headlineWidth() const;
    int starsWidth() const;
    /// Of the buttons from this one on, side by side.
    int buttonsWidth(int first = 0) const;
    int buttonRows(int width) const;

    void arrange();
    void arrangeAsTitle();
    void arrangeInLine();
    void arrangeInTwoLines();
    void arrangeInColumn();
    void placeButtons(const QRect& room);

    Qt::Orientation m_orientation = Qt::Horizontal;
    QLabel* m_headline;
    ShrinkingLabel* m_detail;
    StarRow* m_stars;
    std::array<QPushButton*, 3> m_buttons{};
    QList<Offer> m_offered;
    bool m_isTitle = false;
    bool m_hasMain = true;
    bool m_followsPointer = false;
};

} // namespace noughts
