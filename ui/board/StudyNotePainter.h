#pragma once

#include "ui/board/BoardModel.h"
#include "ui/style/Theme.h"

#include <QPainter>

namespace noughts {

/// What a study has to say of one cell: its label, and the moves by which the tree goes on.
class StudyNotePainter {
public:
    struct Place {
        Cell cell;
        QRectF rect;
        QFont font;
        bool showsStones = false;
    };

    StudyNotePainter(QPainter& painter, const BoardModel& model, Place place, const Theme& theme)
        : m_painter(painter), m_model(model), m_place(std::move(place)), m_theme(theme)
    {
    }

    /// The label. Beside an engine's move, it or the dot of a next move goes into a corner.
    void paintNote() const;
    /// A dot in the mover's colour, smaller for a variation than for the main line. A move that
    /// leads into another line has a ring.
    void paintNextMove() const;

private:
    void paintLabel(const QString& label) const;
    double side() const { return m_place.rect.width(); }

    QPainter& m_painter;
    const BoardModel& m_model;
    Place m_place;
    const Theme& m_theme;
};

} // namespace noughts
