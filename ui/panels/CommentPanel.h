#pragma once

#include "ui/Scene.h"
#include "ui/style/Card.h"

#include <QPlainTextEdit>

namespace noughts {

/// The comment on a study's position, to be read or written.
class CommentPanel final : public Card {
    Q_OBJECT

public:
    explicit CommentPanel(QWidget* parent = nullptr);

    void display(const ShownTree& shown);

signals:
    void commentEdited(const QString& comment);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void keepTwoLines();

    QPlainTextEdit* m_comment = new QPlainTextEdit;
    ShownTree m_shown;
    bool m_isUpdating = false;
    bool m_isTyping = false;
};

} // namespace noughts
