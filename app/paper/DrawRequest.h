#pragma once

#include "ui/paper/Diagram.h"

#include <QCoreApplication>

#include <variant>

namespace noughts {

/// None unless the name ends in .svg, .pdf or .png.
std::optional<PictureFormat> pictureFormatOf(const QString& path);

/// What the terminal asks `noughts --draw REQUEST RESULT` to draw. Fonts and PDF need Qt Gui, and
/// loading that would slow the start of every other command.
struct DrawRequest {
    Q_DECLARE_TR_FUNCTIONS(noughts::DrawRequest)

public:
    static constexpr auto option = "--draw";

    static QString wrongExtension(const QString& path, const QString& extensions);
    /// Throws UserError if the bytes are not a request.
    static DrawRequest read(const QByteArray& bytes);
    /// Has the program beside this one draw it, and returns the file's bytes. Throws UserError.
    QByteArray carryOut() const;

    std::variant<Diagram, ProblemSheet> subject;
    /// A sheet is always a PDF.
    PictureFormat format = PictureFormat::Pdf;
};

} // namespace noughts
