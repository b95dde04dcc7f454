#pragma once

#include "app/files/Charset.h"

#include <QMap>

namespace noughts {

/// The charsets that the user has chosen for one file. A choice holds for all its games that
/// declare the same, so it never decodes a game that declares another charset.
class CharsetChoices {
public:
    /// None once another program has changed the file, whose text may then be in any charset.
    static CharsetChoices recall(const QString& path, const QByteArray& bytes);
    /// For the window and the terminal alike. `bytes` are all that the file now holds.
    void remember(const QString& path, const QByteArray& bytes) const;

    /// What the choice for a game is kept under. `declared` is empty where it declares nothing.
    QString keyOf(const QString& declared, QByteArrayView game) const;
    std::optional<Charset> find(const QString& key) const;
    void choose(const QString& key, const Charset& charset);
    /// For every game, whatever it declares, as a byte-order mark does.
    void impose(const Charset& charset) { m_imposed = charset; }
    /// Keeps the choices off a game that Noughts has written, which is in UTF-8.
    void exempt(QByteArrayView game);

private:
    QMap<QString, QString> m_names;
    std::optional<Charset> m_imposed;
};

/// SHA-256, in hexadecimal.
QString digestOf(QByteArrayView bytes);

} // namespace noughts
