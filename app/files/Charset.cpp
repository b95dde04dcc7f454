#include "app/files/Charset.h"

#include <QTextCodec>

#include <algorithm>

namespace noughts {
namespace {

QTextCodec* utf8Codec()
{
    static QTextCodec* const codec = QTextCodec::codecForName("UTF-8");
    return codec;
}

} // namespace

Charset::Charset() : m_codec(utf8Codec()), m_name(QStringLiteral("UTF-8")) {}

std::optional<Charset> Charset::named(const QString& name)
{
    // Files that say GB2312 use its supersets freely.
    const bool isChinese =
        QStringList{"gb2312", "gb_2312", "gb_2312-80", "gb-2312", "gbk"}.contains(name.toLower());
    QTextCodec* codec = QTextCodec::codecForName(isChinese ? "GB18030" : name.toLatin1());
    return codec ? std::optional(Charset(codec, name)) : std::nullopt;
}

std::optional<Charset> Charset::ofByteOrderMark(const QByteArray& bytes)
{
    const QTextCodec* codec = QTextCodec::codecForUtfText(bytes, nullptr);
    return codec ? named(QString::fromLatin1(codec->name())) : std::nullopt;
}

QByteArray Charset::id() const
{
    return m_codec->name();
}

bool Charset::isWide() const
{
    return id().startsWith("UTF-16") || id().startsWith("UTF-32");
}

Charset::Decoded Charset::decode(QByteArrayView bytes) const
{
    if (m_codec == utf8Codec() && isAscii(bytes))
        return {QString::fromLatin1(bytes)};
    // A character that is cut off is reported only once something follows it.
    const QByteArray ended = bytes.toByteArray() + (isWide() ? "" : "\n");
    QTextCodec::ConverterState state;
    QString text = m_codec->toUnicode(ended.constData(), static_cast<int>(ended.size()), &state);
    if (!isWide() && text.endsWith(u'\n'))
        text.chop(1);
    bool hasBadBytes = state.invalidChars > 0 || state.remainingChars > 0 || !text.isValidUtf16();
    // Where Qt decodes with ICU, a substitute in the text is the only report.
    if (!id().startsWith("UTF-")) {
        if (!ended.contains('\x1A'))
            text.replace(u'\x1A', QChar::ReplacementCharacter);
        hasBadBytes = hasBadBytes || text.contains(QChar::ReplacementCharacter);
    }
    return {text, hasBadBytes};
}

QByteArray Charset::encode(const QString& text) const
{
    QTextCodec::ConverterState state(QTextCodec::IgnoreHeader);
    return m_codec->fromUnicode(text.constData(), static_cast<int>(text.size()), &state);
}

bool isAscii(QByteArrayView bytes)
{
    return std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; });
}

} // namespace noughts
