#include "app/network/QrCode.h"

#ifdef NOUGHTS_HAS_QR_CODES
#include <ZXing/BarcodeFormat.h>
#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>
#endif

namespace noughts {

std::vector<std::vector<bool>> qrCodeOf([[maybe_unused]] const QString& text)
{
#ifdef NOUGHTS_HAS_QR_CODES
    constexpr int quietZone = 4;
    constexpr int mediumCorrection = 4;
    const ZXing::BitMatrix matrix = ZXing::MultiFormatWriter(ZXing::BarcodeFormat::QRCode)
                                        .setMargin(quietZone)
                                        .setEccLevel(mediumCorrection)
                                        .encode(text.toStdWString(), 0, 0);
    std::vector modules(matrix.height(), std::vector<bool>(matrix.width()));
    for (int row = 0; row < matrix.height(); ++row) {
        for (int column = 0; column < matrix.width(); ++column)
            modules[row][column] = matrix.get(column, row);
    }
    return modules;
#else
    return {};
#endif
}

} // namespace noughts
