#pragma once

#include <QCoreApplication>

namespace noughts {

/// A puzzle rating that is offered by name.
struct Difficulty {
    Q_DECLARE_TR_FUNCTIONS(noughts::Difficulty)

public:
    /// The easiest first.
    static QList<Difficulty> all()
    {
        QList<Difficulty> each{{tr("Easy (%1)"), 650},
                               {tr("Medium (%1)"), 1100},
                               {tr("Hard (%1)"), 1800},
                               {tr("Very Hard (%1)"), 2400}};
        for (Difficulty& difficulty : each)
            difficulty.name = difficulty.name.arg(difficulty.rating);
        return each;
    }

    QString name;
    int rating = 0;
};

} // namespace noughts
