#pragma once

#include <QString>

#include <map>
#include <optional>

class QTextCodec;

namespace noughts {

/// A way to turn bytes into text.
class Charset {
public:
    struct Decoded {
        /// With U+FFFD for what is not of the charset.
        QString text{};
        bool hasBadBytes = false;
    };

    /// UTF-8.
    Charset();
    static std::optional<Charset> named(const QString& name);
    /// None where the bytes begin with no byte-order mark.
    static std::optional<Charset> ofByteOrderMark(const QByteArray& bytes);

    /// As it was asked for.
    const QString& name() const { return m_name; }
    /// The same for all the names of one charset.
    QByteArray id() const;
    /// UTF-16 and UTF-32, in which even ASCII has other bytes.
    bool isWide() const;

    Decoded decode(QByteArrayView bytes) const;
    /// With no byte-order mark.
    QByteArray encode(const QString& text) const;

private:
    Charset(QTextCodec* codec, QString name) : m_codec(codec), m_name(std::move(name)) {}

    QTextCodec* m_codec;
    QString m_name;
};

/// The texts of a file that did not fit its charset, so that they can be written back as they were.
struct UndecodedTexts {
    /// Charset::id().
    QByteArray charset{};
    /// By the damaged text, in UTF-8.
    std::map<std::string, std::string> bytes{};
};

bool isAscii(QByteArrayView bytes);

} // namespace noughts
