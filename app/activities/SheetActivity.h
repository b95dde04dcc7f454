#pragma once

#include "app/activities/Activity.h"

namespace noughts {

/// A sheet's place on the stack. Play waits beneath it, and Back closes it.
class SheetActivity final : public Activity {
    Q_OBJECT

public:
    /// `beneath` was on show until now. `backText` is for what is opened from the sheet.
    SheetActivity(Sheet& sheet, Activity& beneath, QString backText)
        : m_sheet(sheet),
          m_subject(beneath.scene().subject),
          m_beneath(beneath.copy()),
          m_backText(std::move(backText))
    {
    }

    Scene scene() override
    {
        return {.subject = m_subject,
                .game = m_beneath.record.game,
                .sheet = &m_sheet,
                .hasMoves = false};
    }
    Handlers handlers() override { return {{Command::MoveValues, nullptr}}; }
    Permissions permissions() const override { return {.studying = false}; }
    GameCopy copy() const override { return m_beneath; }
    void choose(Cell /*cell*/) override {}
    QString backText() const override { return m_backText; }

private:
    Sheet& m_sheet;
    QUuid m_subject;
    GameCopy m_beneath;
    QString m_backText;
};

} // namespace noughts
