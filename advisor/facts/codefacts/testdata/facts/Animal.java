abstract class Animal {
    abstract int sound();

    static Animal[] all() {
        return new Animal[] {new Cat(), new Cat(), new Cat(), new Cat(), new Lion(), new Lion(), new Lion(), new Dog(), new Dog(), new Cow()};
    }

    int twice() {
        return 2 * sound(); // no_dog
    }

    static void listen(Animal a) {
        a.sound(); // all
        if (!(a instanceof Cat)) a.sound(); // no_cats
        if (!(a instanceof Lion)) a.sound(); // no_lion
        if (!(a instanceof Lion) && !(a instanceof Cat)) a.sound(); // no_cats
        if (!(a instanceof Runnable)) a.sound(); // all
    }
}

class Cat extends Animal {
    int sound() { return 1; }
}

class Lion extends Cat {}

class Dog extends Animal {
    int sound() { return 2; }
    int twice() { return 4; }
}

class Cow extends Animal {
    int sound() { return 3; }
}
