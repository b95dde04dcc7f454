#include "app/files/LibraryText.h"

#include "engine/records/RenLibWriter.h"

namespace noughts {

Charset LibraryText::usualCharset()
{
    return Charset::named("GB18030").value();
}

LibraryText LibraryText::of(const TreeRecord& whole, const Charset& charset,
                            const UndecodedTexts& undecoded)
{
    LibraryText library;
    library.bytes = QByteArray::fromStdString(writeRenLib(whole, [&](std::string_view utf8) {
        if (noughts::isAscii(utf8))
            return std::string(utf8);
        library.isAscii = false;
        if (const auto asRead = undecoded.bytes.find(std::string(utf8));
            asRead != undecoded.bytes.end() && undecoded.charset == charset.id())
            return asRead->second;
        const QString text = QString::fromUtf8(QByteArrayView(utf8));
        QByteArray bytes = charset.encode(text);
        library.hasSubstitutes =
            library.hasSubstitutes || text.contains(QChar::ReplacementCharacter);
        library.lacksLetters = library.lacksLetters || charset.decode(bytes).text != text;
        // ICU's substitute is a control character.
        return bytes.replace('\x1A', '?').toStdString();
    }));
    return library;
}

} // namespace noughts
