#pragma once

// Each macro lets QML name one type of C++, whose own header then needs nothing of Qt QML.

#include <QQmlEngine>

namespace fairground {

/// The services belong to the engine's parent, the Application.
template <typename Service>
Service* findService(QQmlEngine* engine)
{
    auto* found = engine->parent()->findChild<Service*>();
    QJSEngine::setObjectOwnership(found, QJSEngine::CppOwnership);
    return found;
}

} // namespace fairground

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.
#define STAGE_TYPE(Type, ...)                                                                                \
    struct Type##Qml {                                                                                       \
        Q_GADGET                                                                                             \
        QML_FOREIGN(fairground::Type)                                                                        \
        __VA_ARGS__                                                                                          \
    };
#define STAGE_VALUE(Type, name) STAGE_TYPE(Type, QML_VALUE_TYPE(name))
#define STAGE_ITEM(Type) STAGE_TYPE(Type, QML_NAMED_ELEMENT(Type))
#define STAGE_OBJECT(Type) STAGE_TYPE(Type, QML_NAMED_ELEMENT(Type) QML_UNCREATABLE("C++ makes it"))
#define STAGE_SERVICE(Type)                                                                                  \
    struct Type##Qml {                                                                                       \
        Q_GADGET                                                                                             \
        QML_FOREIGN(fairground::Type)                                                                        \
        QML_NAMED_ELEMENT(Type)                                                                              \
        QML_SINGLETON                                                                                        \
    public:                                                                                                  \
        static Type* create(QQmlEngine* engine, QJSEngine* /*scripts*/)                                      \
        {                                                                                                    \
            return findService<Type>(engine);                                                                \
        }                                                                                                    \
    };
// NOLINTEND(bugprone-macro-parentheses)
