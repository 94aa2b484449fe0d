#pragma once

#include "art/board_face.h"
#include "art/formula_text.h"
#include "art/lab_art.h"
#include "art/lettering.h"
#include "art/qr_face.h"
#include "art/wheel_face.h"
#include "phones/lobby.h"
#include "shell/browser.h"
#include "shell/classroom.h"
#include "shell/fair.h"
#include "shell/formula_words.h"
#include "shell/importer.h"
#include "shell/input_gate.h"
#include "shell/language.h"
#include "shell/library.h"
#include "shell/records.h"
#include "shell/settings.h"
#include "shell/sounds.h"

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

struct ClassroomType {
    Q_GADGET
    QML_FOREIGN(fairground::Classroom)
    QML_NAMED_ELEMENT(Classroom)
    QML_SINGLETON

public:
    static Classroom* create(QQmlEngine* engine, QJSEngine* /*scripts*/)
    {
        return service<Classroom>(engine);
    }
};

struct FairType {
    Q_GADGET
    QML_FOREIGN(fairground::Fair)
    QML_NAMED_ELEMENT(Fair)
    QML_SINGLETON

public:
    static Fair* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return service<Fair>(engine); }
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

struct InputGateType {
    Q_GADGET
    QML_FOREIGN(fairground::InputGate)
    QML_NAMED_ELEMENT(InputGate)
    QML_SINGLETON

public:
    static InputGate* create(QQmlEngine* engine, QJSEngine* /*scripts*/)
    {
        return service<InputGate>(engine);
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

struct LessonType {
    Q_GADGET
    QML_FOREIGN(fairground::Lesson)
    QML_NAMED_ELEMENT(Lesson)
    QML_UNCREATABLE("The Classroom starts a match")
};

struct LineupType {
    Q_GADGET
    QML_FOREIGN(fairground::Lineup)
    QML_NAMED_ELEMENT(Lineup)
    QML_UNCREATABLE("The Classroom has one")
};

struct MatchShelfType {
    Q_GADGET
    QML_FOREIGN(fairground::MatchShelf)
    QML_NAMED_ELEMENT(MatchShelf)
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
