noughts_library(noughts_records
    SOURCES
        GameInfo.cpp GameLines.cpp GameText.cpp PlayOk.cpp Psq.cpp Records.cpp RenLib.cpp Scanner.cpp
        SgfInfo.cpp SgfNode.cpp SgfReader.cpp SgfSyntax.cpp SgfWriter.cpp TermsText.cpp TreeRecord.cpp
        YixinSave.cpp
    LINKS noughts_game)
