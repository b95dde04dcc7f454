# Writes the C++ file OUTPUT, which defines WeightFile::builtIn() as the bytes of INPUT.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE ".." "0x\\0," bytes "${digits}")
file(WRITE ${OUTPUT} "#include \"engine/games/rows/nnue/WeightFile.h\"

noughts::WeightFile noughts::WeightFile::builtIn()
{
    static const std::uint8_t bytes[] = {${bytes}};
    return WeightFile(bytes);
}
")
