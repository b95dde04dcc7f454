#pragma once

#include <QIcon>
#include <QLineEdit>

namespace noughts {

/// A name that is typed over in place. At rest it is bold, with a pencil when pointed at.
class NameField final : public QLineEdit {
    Q_OBJECT

public:
    explicit NameField(QWidget* parent = nullptr);

    void setEditable(bool isEditable);
    QSize sizeHint() const override { return {0, fontMetrics().height() * 4 / 3}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QIcon m_pencil;
    /// The click that gives it the focus selects the whole name.
    bool m_isNewlyClicked = false;
};

} // namespace noughts
