#pragma once

#include "net/importer.h"
#include "phones/room/lobby.h"
#include "platform/desktop/browser.h"
#include "platform/desktop/language.h"
#include "platform/desktop/settings.h"
#include "platform/media/sounds.h"
#include "stage/art/board_face.h"
#include "stage/art/formula_text.h"
#include "stage/art/lab_art.h"
#include "stage/art/lettering.h"
#include "stage/art/qr_face.h"
#include "stage/art/wheel_face.h"
#include "stage/input_filter.h"
#include "stage/library.h"
#include "stage/match_controller.h"
#include "stage/records.h"
#include "stage/stage_controller.h"
#include "typeset/formula_words.h"

#include <QQmlEngine>
#include <QtQml/qqml.h>

// Everything of C++ that the QML can name.
namespace fairground::qml {

/// The services belong to the engine's parent, the Application.
template <typename Service>
Service* service(QQmlEngine* engine)
{
    auto* found = engine->parent()->findChild<Service*>();
    QJSEngine::setObjectOwnership(found, QJSEngine::CppOwnership);
    return found;
}

struct BrowserType {
    Q_GADGET
    QML_FOREIGN(fairground::Browser)
    QML_NAMED_ELEMENT(Browser)
    QML_SINGLETON

public:
    static Browser* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return service<Browser>(engine); }
};

struct MatchControllerType {
    Q_GADGET
    QML_FOREIGN(fairground::MatchController)
    QML_NAMED_ELEMENT(MatchController)
    QML_SINGLETON

public:
    static MatchController* create(QQmlEngine* engine, QJSEngine* /*scripts*/)
    {
        return service<MatchController>(engine);
    }
};

struct StageControllerType {
    Q_GADGET
    QML_FOREIGN(fairground::StageController)
    QML_NAMED_ELEMENT(StageController)
    QML_SINGLETON

public:
    static StageController* create(QQmlEngine* engine, QJSEngine* /*scripts*/)
    {
        return service<StageController>(engine);
    }
};

struct FormulaWordsType {
    Q_GADGET
    QML_FOREIGN(fairground::FormulaWords)
    QML_NAMED_ELEMENT(FormulaWords)
    QML_SINGLETON
};

struct ImporterType {
    Q_GADGET
    QML_FOREIGN(fairground::Importer)
    QML_NAMED_ELEMENT(Importer)
    QML_SINGLETON

public:
    static Importer* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return service<Importer>(engine); }
};

struct InputFilterType {
    Q_GADGET
    QML_FOREIGN(fairground::InputFilter)
    QML_NAMED_ELEMENT(InputFilter)
    QML_SINGLETON

public:
    static InputFilter* create(QQmlEngine* engine, QJSEngine* /*scripts*/)
    {
        return service<InputFilter>(engine);
    }
};

struct LanguageType {
    Q_GADGET
    QML_FOREIGN(fairground::Language)
    QML_NAMED_ELEMENT(Language)
    QML_SINGLETON

public:
    static Language* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return service<Language>(engine); }
};

struct LibraryType {
    Q_GADGET
    QML_FOREIGN(fairground::Library)
    QML_NAMED_ELEMENT(Library)
    QML_SINGLETON

public:
    static Library* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return service<Library>(engine); }
};

struct LobbyType {
    Q_GADGET
    QML_FOREIGN(fairground::Lobby)
    QML_NAMED_ELEMENT(Lobby)
    QML_SINGLETON

public:
    static Lobby* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return service<Lobby>(engine); }
};

struct RecordsType {
    Q_GADGET
    QML_FOREIGN(fairground::Records)
    QML_NAMED_ELEMENT(Records)
    QML_SINGLETON

public:
    static Records* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return service<Records>(engine); }
};

struct SettingsType {
    Q_GADGET
    QML_FOREIGN(fairground::Settings)
    QML_NAMED_ELEMENT(Settings)
    QML_SINGLETON

public:
    static Settings* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return service<Settings>(engine); }
};

struct SoundsType {
    Q_GADGET
    QML_FOREIGN(fairground::Sounds)
    QML_NAMED_ELEMENT(Sounds)
    QML_SINGLETON

public:
    static Sounds* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return service<Sounds>(engine); }
};

struct BoardFaceType {
    Q_GADGET
    QML_FOREIGN(fairground::BoardFace)
    QML_NAMED_ELEMENT(BoardFace)
};

struct CurveFaceType {
    Q_GADGET
    QML_FOREIGN(fairground::CurveFace)
    QML_NAMED_ELEMENT(CurveFace)
};

struct DartCloudType {
    Q_GADGET
    QML_FOREIGN(fairground::DartCloud)
    QML_NAMED_ELEMENT(DartCloud)
};

struct FormulaTextType {
    Q_GADGET
    QML_FOREIGN(fairground::FormulaText)
    QML_NAMED_ELEMENT(FormulaText)
};

struct LetteringType {
    Q_GADGET
    QML_FOREIGN(fairground::Lettering)
    QML_NAMED_ELEMENT(Lettering)
};

struct QrFaceType {
    Q_GADGET
    QML_FOREIGN(fairground::QrFace)
    QML_NAMED_ELEMENT(QrFace)
};

struct WheelFaceType {
    Q_GADGET
    QML_FOREIGN(fairground::WheelFace)
    QML_NAMED_ELEMENT(WheelFace)
};

struct PlayType {
    Q_GADGET
    QML_FOREIGN(fairground::Play)
    QML_NAMED_ELEMENT(Play)
    QML_UNCREATABLE("The Fair starts a game")
};

struct LabType {
    Q_GADGET
    QML_FOREIGN(fairground::Lab)
    QML_NAMED_ELEMENT(Lab)
    QML_UNCREATABLE("The Fair opens a lab")
};

struct GameSessionType {
    Q_GADGET
    QML_FOREIGN(fairground::GameSession)
    QML_NAMED_ELEMENT(GameSession)
    QML_UNCREATABLE("The Classroom starts a match")
};

struct MatchSetupType {
    Q_GADGET
    QML_FOREIGN(fairground::MatchSetup)
    QML_NAMED_ELEMENT(MatchSetup)
    QML_UNCREATABLE("The Classroom has one")
};

struct SavedMatchesType {
    Q_GADGET
    QML_FOREIGN(fairground::SavedMatches)
    QML_NAMED_ELEMENT(SavedMatches)
    QML_UNCREATABLE("The Classroom has one")
};

struct LabArtType {
    Q_GADGET
    QML_FOREIGN(fairground::LabArt)
    QML_ANONYMOUS
};

struct PaintedArtType {
    Q_GADGET
    QML_FOREIGN(fairground::PaintedArt)
    QML_ANONYMOUS
};

struct StoredFileType {
    Q_GADGET
    QML_FOREIGN(fairground::StoredFile)
    QML_ANONYMOUS
};

} // namespace fairground::qml
